view:
  backgroundColor: systemGroupedBackground
  tintColor: Brand
  subviews:
    - type: stackView
      id: card
      axis: vertical
      spacing: 12
      layoutMargins: [14, 16, 14, 16]
      backgroundColor: secondarySystemGroupedBackground
      cornerRadius: 12
      cornerCurve: continuous
      subviews:
        - type: textField
          id: title
          placeholder: What needs doing?
          text: "{{ title }}"
          font: {style: headline}
          clearButtonMode: whileEditing
          isFirstResponder: true
        - {id: rule, backgroundColor: separator}
        - type: textView
          id: notes
          text: "{{ notes }}"
          font: {style: subheadline}
          textColor: secondaryLabel
          backgroundColor: clear
          isScrollEnabled: false
          textContainerInset: 0
          lineFragmentPadding: 0
    - {type: segmentedControl, id: when, segments: [Today, Tomorrow, Someday], selectedSegmentIndex: "{{ day }}"}
    - type: button
      id: save
      isEnabled: "{{ canSave }}"
      configuration: {style: filled, title: Add task, buttonSize: large, cornerStyle: large}
  constraints:
    - rule.height == 0.5
    - notes.height >= 44
    - card.top == safeArea.top + 16
    - card.horizontalEdges == readable.horizontalEdges
    - when.top == card.bottom + 16
    - when.horizontalEdges == card.horizontalEdges
    - save.horizontalEdges == card.horizontalEdges
    - save.bottom == keyboard.top - 16

controller:
  title: New task
  navigationItem:
    leftBarButtonItems: {systemItem: cancel, tintColor: Brand}

context:
  keyboard: default

cases:
  blank:
    model: {title: "", notes: Notes, day: 0, canSave: false}
  typing:
    model:
      title: Book a table for Friday
      notes: Six people at half past seven. Ask for the table by the window.
      day: 1
      canSave: true
    matrix:
      devices: [iphone-se-3, iphone-15, ipad-pro-11]
