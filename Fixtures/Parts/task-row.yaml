# One task of the to-do list. It reads title, done, due and overdue from the list's item.
type: tableViewCell
separatorInset: [0, 56, 0, 0]
subviews:
  - type: stackView
    id: row
    spacing: 12
    alignment: center
    subviews:
      - {if: done, type: imageView, id: mark, image: check-circle, tintColor: Brand}
      - {if: not done, type: imageView, id: mark, image: circle, tintColor: systemGray3}
      - type: stackView
        axis: vertical
        spacing: 2
        subviews:
          - {if: not done, type: label, id: name, text: "{{ title }}", font: {style: body}, numberOfLines: 0}
          - if: done
            type: label
            id: name
            font: {style: body}
            textColor: secondaryLabel
            numberOfLines: 0
            attributedText: {text: "{{ title }}", strikethroughStyle: single}
          - {if: due, type: label, id: due, text: "{{ due }}", font: {style: footnote}, textColor: secondaryLabel}
          - {if: overdue, type: label, id: due, text: "{{ overdue }}", font: {style: footnote}, textColor: Alert}
      - {if: flagged, type: imageView, id: flag, image: flag, tintColor: systemOrange, horizontalHuggingPriority: required}
constraints:
  - mark.size == 24
  - row.edges == self.margins.edges
