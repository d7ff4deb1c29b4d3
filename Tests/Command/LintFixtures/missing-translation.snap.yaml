view:
  subviews:
    - {type: label, id: subject, text: {key: "{{ key }}"}, frame: [10, 40, 180, 30]}
matrix: {locales: [en, de]}
cases:
  trips: {model: {key: farewell}}
  translated: {model: {key: greeting}}
