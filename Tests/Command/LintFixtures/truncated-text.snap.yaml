view:
  subviews:
    - {type: label, id: subject, text: Forgot your password?, frame: [10, 40, 120, 50], numberOfLines: "{{ lines }}"}
    - {type: textField, text: A field scrolls the text that it cannot show, frame: [10, 100, 120, 30]}
cases:
  trips: {model: {lines: 1}}
  wraps: {model: {lines: 2}}
