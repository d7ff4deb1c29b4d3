view:
  subviews:
    - {id: subject, backgroundColor: red}
  constraints:
    - subject.top == safeArea.top
    - subject.leading == self.leading
    - subject.height == 40
    - subject.width >= 40
    - subject.width <= {{ widest }}
cases:
  trips: {model: {widest: 80}}
  decided: {model: {widest: 40}}
