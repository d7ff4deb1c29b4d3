definitions:
  - &row {type: stackView, alignment: center, distribution: equalSpacing}

view:
  type: gradientView
  colors: [systemTeal, systemIndigo, systemPink]
  subviews:
    - type: stackView
      id: page
      axis: vertical
      spacing: 24
      subviews:
        - <<: *row
          subviews:
            - each: [glass, prominentGlass, clearGlass, prominentClearGlass]
              type: button
              title: Share
              configuration: "{{ item }}"
        - each: [regular, clear]
          type: visualEffectView
          glassStyle: "{{ item }}"
          cornerConfiguration: capsule
          subviews: [{type: label, id: name, text: "Glass in the {{ item }} style", textAlignment: center}]
          constraints: [name.edges == self.edges inset 20]
  constraints:
    - page.top == self.safeArea.top + 24
    - page.horizontalEdges == self.horizontalEdges inset 20

controller:
  title: Trips
  navigationItem:
    subtitle: Updated today
    leftBarButtonItems: [{systemItem: close}]
    rightBarButtonItems: [{systemItem: organize, badge: "2"}]
  tabs:
    items:
      - {title: Trips, image: flag}
      - {title: Saved, image: flag, badgeValue: "3"}
      - {title: More, image: flag}

matrix:
  devices: [iphone-15]
  appearances: [light, dark]
  systems: [ios26]
