view:
  subviews:
    - {type: button, id: subject, title: Go, frame: [10, 40, "{{ width }}", "{{ height }}"]}
cases:
  trips: {model: {width: 43, height: 43}}
  trips-when-thin: {model: {width: 120, height: 27}}
  square: {model: {width: 44, height: 44}}
  wide: {model: {width: 120, height: 28}}
