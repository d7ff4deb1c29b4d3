struct MinHeap {
  private var keys: [Int] = []

  mutating func push(_ key: Int) {
    var index = keys.count
    keys.append(key)
    while index > 0, keys[(index - 1) / 2] > key {
      keys[index] = keys[(index - 1) / 2]
      index = (index - 1) / 2
    }
    keys[index] = key
  }

  mutating func pop() -> Int? {
    guard let last = keys.popLast() else { return nil }
    guard let least = keys.first else { return last }
    var index = 0
    while 2 * index + 1 < keys.count {
      var child = 2 * index + 1
      if child + 1 < keys.count, keys[child + 1] < keys[child] { child += 1 }
      if keys[child] >= last { break }
      keys[index] = keys[child]
      index = child
    }
    keys[index] = last
    return least
  }
}
