widget:
  launcher: {label: 聊天按钮, shown: 显示, hidden: 隐藏，使用网站自己的按钮}
  offset_x: 距侧边的距离（像素）
  offset_y: 距底部的距离（像素）
  own_button: 网站上任何带有这个属性的按钮或链接都能打开聊天。隐藏聊天按钮时需要放一个：
  own_button_text: 联系客服
  side: {label: 显示在页面的哪一侧, right: 右侧, left: 左侧}
