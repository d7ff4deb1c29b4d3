# What is behind the text is a sibling's gradient, not the background of any view around it.
view:
  backgroundColor: white
  subviews:
    - {type: gradientView, colors: ["{{ paper }}", "{{ paper }}"], frame: [0, 30, 200, 50]}
    - {if: ink, type: label, id: subject, text: Note, textColor: "{{ ink }}", frame: [10, 40, 100, 30]}
    - if: run
      type: label
      textColor: white
      attributedText: [{text: "A ", foregroundColor: white}, {text: NOTE, foregroundColor: "{{ run }}"}]
      frame: [10, 40, 100, 30]
    - {type: textField, placeholder: Faint by design, frame: [10, 100, 180, 30]}
cases:
  # By WCAG's formula, #959595 on white is 2.995:1 and #949494 is 3.03:1.
  trips: {model: {ink: "#959595", paper: white}}
  a-shade-darker: {model: {ink: "#949494", paper: white}}
  trips-unseen: {model: {ink: black, paper: black}}
  white-on-black: {model: {ink: white, paper: black}}
  attributed: {model: {run: black, paper: white}}
