public struct NSFetchRequestResultType: OptionSet, Sendable {
  public static let managedObjectResultType: Self = []
  public static let managedObjectIDResultType: Self = Self(rawValue: 1)
  public static let countResultType: Self = Self(rawValue: 4)

  public let rawValue: UInt

  public init(rawValue: UInt) { self.rawValue = rawValue }
}

/// Its argument has no constraint, since only in Objective-C does a protocol conform to itself.
open class NSFetchRequest<ResultType>: NSObject {
  public let entityName: String?
  open var entity: NSEntityDescription?
  open var predicate: NSPredicate?
  open var sortDescriptors: [NSSortDescriptor]?
  open var resultType: NSFetchRequestResultType = .managedObjectResultType
  open var fetchLimit: Int = 0
  open var fetchOffset: Int = 0
  open var fetchBatchSize: Int = 0
  open var includesSubentities: Bool = true
  open var includesPropertyValues: Bool = true
  open var returnsObjectsAsFaults: Bool = true

  public override init() {
    entityName = nil
  }

  public init(entityName: String) {
    self.entityName = entityName
  }
}

public enum NSFetchedResultsChangeType: UInt, Sendable {
  case insert = 1
  case delete, move, update
}

public protocol NSFetchedResultsSectionInfo {
  var name: String { get }
  var indexTitle: String? { get }
  var numberOfObjects: Int { get }
  var objects: [Any]? { get }
}

/// The results never change, so it is never called.
public protocol NSFetchedResultsControllerDelegate: AnyObject {}

open class NSFetchedResultsController<ResultType>: NSObject {
  private struct EmptySection: NSFetchedResultsSectionInfo {
    let name: String = ""
    let indexTitle: String? = nil
    let numberOfObjects: Int = 0
    let objects: [Any]? = []
  }

  public let fetchRequest: NSFetchRequest<ResultType>
  public let managedObjectContext: NSManagedObjectContext
  public let sectionNameKeyPath: String?
  open weak var delegate: (any NSFetchedResultsControllerDelegate)?
  open private(set) var fetchedObjects: [ResultType]?

  public init(
    fetchRequest: NSFetchRequest<ResultType>, managedObjectContext context: NSManagedObjectContext,
    sectionNameKeyPath: String?, cacheName name: String?
  ) {
    (self.fetchRequest, managedObjectContext, self.sectionNameKeyPath) = (fetchRequest, context, sectionNameKeyPath)
  }

  /// Results that are not grouped have one section, even with nothing in it.
  open var sections: [any NSFetchedResultsSectionInfo]? {
    fetchedObjects.map { _ in sectionNameKeyPath == nil ? [EmptySection()] : [] }
  }

  open func performFetch() throws { fetchedObjects = [] }
  open func indexPath(forObject object: ResultType) -> IndexPath? { nil }
  open func object(at indexPath: IndexPath) -> ResultType { fatalError("no object at \(indexPath)") }
}
