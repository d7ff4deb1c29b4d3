version: 1
paths: [Fixtures]
exclude: [Fixtures/TodoApp, Fixtures/ReceiptApp, Fixtures/TicketApp, Fixtures/StampKit, Fixtures/PlantApp]
resources: [Fixtures/Resources]
matrix:
  devices: [iphone-se-3, iphone-15]
  systems: [ios18, ios26]
unsupported:
  level: fail
