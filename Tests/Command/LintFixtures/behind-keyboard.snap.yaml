view:
  subviews:
    - {type: button, id: subject, title: Send}
  constraints:
    - subject.leading == self.leading + 10
    - subject.width == 80
    - subject.bottom == safeArea.bottom @500
    - subject.bottom == keyboard.top @{{ priority }}
context: {keyboard: 90}
cases:
  trips: {model: {priority: 250}}
  follows-the-keyboard: {model: {priority: 750}}
