view:
  subviews:
    - {type: label, id: name, text: "{{ name }}", frame: [10, 40, 180, 30]}
    - {if: hasPanel, backgroundColor: white, frame: [0, 30, 200, 100]}
    - {type: label, id: subject, text: $12, frame: [120, 40, 70, 30]}
cases:
  trips: {model: {name: Sourdough and rye}}
  only-frames-overlap: {model: {name: Rye}}
  behind-a-panel: {model: {name: Sourdough and rye, hasPanel: true}}
