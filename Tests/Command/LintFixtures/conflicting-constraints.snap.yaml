view:
  subviews:
    - {id: subject, backgroundColor: red}
  constraints:
    - subject.top == safeArea.top
    - subject.leading == self.leading
    - subject.height == 40
    - subject.width == 40
    - subject.width == 80 @{{ priority }}
cases:
  trips: {model: {priority: 1000}}
  yields: {model: {priority: 999}}
