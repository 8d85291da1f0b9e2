extension LayoutOptions {
    /// The kind of picture. Later versions may add others.
    public struct Method: Hashable, Sendable, RawRepresentable, CaseIterable {
        enum Kind: String, CaseIterable {
            case layered, force, grid, radial, circular
        }

        let kind: Kind

        /// Rows along a direction, with few crossings.
        public static let layered: Method = Method(.layered)
        /// Distances in the picture follow distances in the graph.
        public static let force: Method = Method(.force)
        /// Rows and columns, with edges in the gutters.
        public static let grid: Method = Method(.grid)
        /// A ring for each depth, round ``LayoutOptions/root``.
        public static let radial: Method = Method(.radial)
        /// A circle for each part that no single node holds together.
        public static let circular: Method = Method(.circular)

        /// Every method.
        public static var allCases: [Method] { Kind.allCases.map(Method.init) }

        /// Its name on the command line.
        public var rawValue: String { kind.rawValue }

        /// Finds a method by its name.
        public init?(rawValue: String) {
            guard let kind = Kind(rawValue: rawValue) else { return nil }
            self.init(kind)
        }

        private init(_ kind: Kind) { self.kind = kind }

        /// Whether edges run from outline to outline, at any angle.
        var hasDirectEdges: Bool { self != .layered && self != .grid }
    }

    /// The basic method that is nearest to ``method``. Setting it sets that too.
    public var algorithm: Algorithm {
        get { Algorithm(rawValue: method.rawValue) ?? .force }
        set { method = Method(rawValue: newValue.rawValue) ?? .layered }
    }

    /// Creates the usual options of a method.
    public init(method: Method, root: String? = nil) {
        self.init()
        self.method = method
        self.root = root
    }
}
