decision:
  approved_by: 原批准人
  completed_by: 办理人
  stuck: 店铺系统没有响应。Deskhand 仍在重试，请先不要手动办理。停止重试后，您可以到店铺核对，再选择“已在店铺办理”或“拒绝”。
  take_over: 停止重试，改为手动办理
  unknown: 这一项可能已经生效。请先到店铺核对，确认没有生效再手动办理。Deskhand 不会再次发送。

error:
  completed_by: "{name} 已将它标记为完成。"
  take_over_first: 这一项可能已到达店铺，Deskhand 仍在重试。请先在方案页面停止重试。

audit:
  taken_over: 停止等待店铺系统
