view:
  subviews:
    - type: scrollView
      frame: [0, 0, 200, 200]
      contentInsetAdjustmentBehavior: never
      contentSize: [200, "{{ content }}"]
      subviews:
        - {type: label, id: subject, text: Terms, frame: [10, "{{ y }}", 100, 21]}
cases:
  trips: {model: {y: 170, content: 200}}
  inside: {model: {y: 159, content: 200}}
  scrolls: {model: {y: 170, content: 400}}
