# One file for each rule. A case whose name starts with `trips` breaks that rule alone, on the view `subject`.
# Every other case is a near twin that breaks none.
paths: [.]
matrix:
  devices: [{name: small, size: [200, 200], scale: 1, safeArea: [20, 0, 20, 0]}]
