view:
  backgroundColor: systemGroupedBackground
  tintColor: Brand
  subviews:
    - type: stackView
      id: page
      axis: vertical
      spacing: 12
      subviews:
        - type: label
          id: greeting
          text: {key: greeting, arguments: ["{{ name }}"]}
          font: {style: title1, weight: bold}
          numberOfLines: 0
        - type: stackView
          id: card
          alignment: top
          spacing: 12
          directionalLayoutMargins: 16
          backgroundColor: secondarySystemGroupedBackground
          cornerRadius: 12
          cornerCurve: continuous
          subviews:
            - {type: imageView, id: mark, image: check-circle}
            - type: stackView
              axis: vertical
              spacing: 4
              subviews:
                - type: label
                  id: count
                  text: {key: tasks.left, arguments: ["{{ left }}"]}
                  font: {style: headline}
                  numberOfLines: 0
                - type: label
                  id: advice
                  text: {key: advice}
                  font: {style: body}
                  textColor: secondaryLabel
                  numberOfLines: 0
        - type: button
          id: start
          configuration: {style: filled, buttonSize: large, title: {key: start, table: Actions}}
  constraints:
    - mark.size == 24
    - page.edges == self.edges inset 16

model: {name: Robin, left: 3}

matrix:
  devices: [iphone-se-3]
  locales: [en, de, ar, ja, hi, th]
  systems: [ios18]
  appearances: [light, dark]
  textSizes: [large, accessibilityExtraExtraExtraLarge]

context:
  size: [screen, fit]
