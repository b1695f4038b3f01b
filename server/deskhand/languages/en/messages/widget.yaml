widget:
  launcher: {label: Chat button, shown: Shown, hidden: "Hidden: my site has its own"}
  offset_x: Distance from the side, in pixels
  offset_y: Distance from the bottom, in pixels
  own_button: "Any button or link of your own opens the chat if it has this attribute. You need one if the chat button is hidden:"
  own_button_text: Chat with us
  side: {label: Side of the page, right: Right, left: Left}
