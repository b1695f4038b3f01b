# Kuaidi100's code for a company, and what shops call it. Freight arms have codes of their own.
names:
  shunfeng: [sf, 顺丰]
  shunfengkuaiyun: [顺丰快运]
  zhongtong: [zto, 中通]
  zhongtongkuaiyun: [中通快运]
  yuantong: [yto, 圆通]
  shentong: [sto, 申通]
  yunda: [韵达]
  jtexpress: [极兔]
  jd: [京东]
  ems: [邮政ems, 中国邮政ems]
  youzhengguonei: [chinapost, 邮政, 中国邮政, 邮政快递包裹]
  debangkuaidi: [deppon, 德邦]
# A pattern for what may follow any of those names.
ending: (express|logistics|快递|速递|速运|物流)$
