version: 1
swift: {package: .}
resources: [Sources/TodoApp/Resources, Tests/TodoAppTests/Remote]
matrix:
  devices: [iPhone 5s, iPhone 6, iPhone 6 Plus, iPhone X, iPad Pro (12.9-inch)]
  locales: [en, it]
unsupported: {level: fail}
