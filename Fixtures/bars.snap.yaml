view:
  type: tableView
  id: tasks
  style: insetGrouped
  sections:
    - headerTitle: This week
      rows:
        - each: [Post the parcel, Book the dentist, Water the ferns, Return the drill, Renew the permit, Call Sam]
          text: "{{ item }}"
          accessoryType: disclosureIndicator
    - headerTitle: Later
      rows:
        - each: [Oil the gate, Sort the photos, Plan the trip, Mend the chair, Clear the loft, Paint the shed, Sell the bike]
          text: "{{ item }}"
          accessoryType: disclosureIndicator

controller:
  title: Errands
  backButtonTitle: Lists
  navigationBar: {prefersLargeTitles: true}
  navigationItem:
    searchPlaceholder: Search errands
    rightBarButtonItems: [{systemItem: done}, {systemItem: add}, {systemItem: action}]
  toolbarItems: [{systemItem: edit}, {systemItem: flexibleSpace}, {systemItem: compose}]

matrix:
  devices: [iphone-15]
  appearances: [light, dark]

context:
  wholeContent: false
