view:
  type: tableView
  id: settings
  style: insetGrouped
  tintColor: Brand
  sections:
    - rows:
        - accessoryType: disclosureIndicator
          subviews:
            - type: gradientView
              id: avatar
              colors: [systemOrange, systemPink]
              cornerRadius: 28
              clipsToBounds: true
              subviews:
                - {type: label, id: initials, text: RM, font: {size: 22, weight: semibold}, textColor: white}
            - type: stackView
              id: account
              axis: vertical
              spacing: 2
              subviews:
                - {type: label, text: Robin Marsh, font: {style: title3, weight: semibold}}
                - {type: label, text: robin@example.com, font: {style: subheadline}, textColor: secondaryLabel}
          constraints:
            - avatar.size == 56
            - avatar.leading == self.margins.leading
            - avatar.verticalEdges == self.verticalEdges inset 12 @999
            - initials.center == avatar.center
            - account.leading == avatar.trailing + 14
            - account.trailing == self.margins.trailing
            - account.centerY == avatar.centerY
    - headerTitle: Reminders
      footerTitle: A summary of the day's tasks arrives each morning, unless the list is empty.
      rows:
        - {text: Daily summary, accessoryView: {type: switch, id: summary, isOn: true, onTintColor: Brand}}
        - {text: Badge overdue tasks, accessoryView: {type: switch, id: badge}}
        - {text: Sound, detailText: Chime, accessoryType: disclosureIndicator}
    - headerTitle: Sort tasks by
      rows:
        - {text: Due date, accessoryType: checkmark}
        - {text: Date added}
        - {text: Title}
    - footerTitle: Errands 2.4
      rows:
        - {text: Sign out, textLabel: {textColor: Alert, textAlignment: center}}

controller:
  title: Settings
  backButtonTitle: Today
  navigationBar: {tintColor: Brand}

matrix:
  appearances: [light, dark]

context:
  scrollViews: [settings]
