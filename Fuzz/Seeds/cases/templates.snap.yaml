model: &shared {title: Inbox, tags: [a, b], user: {name: Ada}, gap: 4}
view:
  type: stackView
  spacing: "{{ gap }}"
  subviews:
    - {each: tags, if: not isLast, type: label, id: tag, text: "{{ index }} of {{ tags.count }}: {{ item }}"}
    - {if: user.name == Ada, transform: {scale: 2, rotation: 30}, cornerRadius: 4, shadowOpacity: 1, shadowRadius: 2}
cases:
  other: {model: {<<: *shared, tags: []}, context: {size: [100, fit], keyboard: 20}}
