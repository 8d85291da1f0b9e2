/// An edit of a list of nodes.
public enum NodeChange<NodeData: Equatable & Sendable>: Equatable, Sendable {
    case position(id: String, position: XYPosition)
    case selection(id: String, selected: Bool)
    case remove(id: String)
    case add(item: Node<NodeData>)
    case dimensions(id: String, width: Double, height: Double)
    case replace(id: String, item: Node<NodeData>)
}

/// An edit of a list of edges.
public enum EdgeChange<EdgeData: Hashable & Sendable>: Equatable, Sendable {
    case selection(id: String, selected: Bool)
    case remove(id: String)
    case add(item: Edge<EdgeData>)
    case replace(id: String, item: Edge<EdgeData>)
}

/// Applies changes in order. Adding an id that exists, or changing one that does not, does nothing.
///
/// - Complexity: O(changes + nodes).
public func applyNodeChanges<NodeData>(_ changes: [NodeChange<NodeData>], nodes: [Node<NodeData>]) -> [Node<NodeData>] {
    var list = EditableList(nodes)
    for change in changes {
        switch change {
        case .position(let id, let position): list.update(id) { $0.position = position }
        case .selection(let id, let selected): list.update(id) { $0.selected = selected }
        case .remove(let id): list.replace(id, with: nil)
        case .add(let item): list.add(item)
        case .dimensions(let id, let width, let height): list.update(id) { ($0.width, $0.height) = (width, height) }
        case .replace(let id, let item): list.replace(id, with: item)
        }
    }
    return list.items
}

/// Applies changes in order. Adding an id that exists, or changing one that does not, does nothing.
///
/// - Complexity: O(changes + edges).
public func applyEdgeChanges<EdgeData>(_ changes: [EdgeChange<EdgeData>], edges: [Edge<EdgeData>]) -> [Edge<EdgeData>] {
    var list = EditableList(edges)
    for change in changes {
        switch change {
        case .selection(let id, let selected): list.update(id) { $0.selected = selected }
        case .remove(let id): list.replace(id, with: nil)
        case .add(let item): list.add(item)
        case .replace(let id, let item): list.replace(id, with: item)
        }
    }
    return list.items
}

/// A list that finds an item by its id in constant time, and keeps its order through removals.
private struct EditableList<Item: Identifiable> {
    private var slots: [Item?]
    private var slotOfID: [Item.ID: Int]

    init(_ items: [Item]) {
        slots = items
        slotOfID = Dictionary(zip(items.lazy.map(\.id), items.indices)) { first, _ in first }
    }

    var items: [Item] { slots.compactMap { $0 } }

    mutating func add(_ item: Item) {
        guard slotOfID[item.id] == nil else { return }
        slotOfID[item.id] = slots.count
        slots.append(item)
    }

    mutating func update(_ id: Item.ID, _ edit: (inout Item) -> Void) {
        guard let slot = slotOfID[id], var item = slots[slot] else { return }
        edit(&item)
        slots[slot] = item
    }

    mutating func replace(_ id: Item.ID, with item: Item?) {
        guard let slot = slotOfID.removeValue(forKey: id) else { return }
        slots[slot] = item
        if let item, slotOfID[item.id] == nil { slotOfID[item.id] = slot }
    }
}
