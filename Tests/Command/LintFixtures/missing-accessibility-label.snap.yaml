view:
  subviews:
    - {type: button, id: subject, backgroundColor: red, accessibilityLabel: "{{ label }}", frame: [10, 40, 44, 44]}
cases:
  trips: {model: {label: ""}}
  labelled: {model: {label: Record}}
