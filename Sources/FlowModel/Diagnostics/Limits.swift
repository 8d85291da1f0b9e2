/// The largest input that FlowPress takes. Past a limit it refuses quickly, and names the limit.
public enum Limits {
    /// Bytes in an input file.
    public static let fileSize: Int = 256 << 20
    /// Depth of JSON, XML, YAML, subgraphs or groups.
    public static let nesting: Int = 256
    /// Nodes in a document.
    public static let nodes: Int = 1_000_000
    /// Edges in a document.
    public static let edges: Int = 2_000_000
    /// UTF-8 bytes in one label.
    public static let labelSize: Int = 64 << 10
    /// The magnitude of a coordinate or size.
    public static let coordinate: Double = 1e9
    /// Pixels in a PNG.
    public static let pixels: Int = 500_000_000
    /// Depth of tables inside tables.
    public static let tableNesting: Int = 32
    /// Places in the tables of one label. A cell takes one for each row and column that it covers.
    public static let tableSlots: Int = 1_000_000
    /// Pixels in one image inside a node or a label.
    public static let imagePixels: Int = 16_000_000
    /// Pixels in all the different images of one picture.
    public static let totalImagePixels: Int = 128_000_000

    /// The bytes that the entities of an XML file or the aliases of a YAML file may expand to.
    public static func expansion(ofFileOf bytes: Int) -> Int { (1 << 20) + 10 * min(bytes, fileSize) }

    package static func allows(_ value: Double) -> Bool { abs(value) <= coordinate }

    package static let fileSizeMessage: String = "the input is larger than the limit of 256 MiB"
    package static let nodesMessage: String = "the graph has more than the limit of 1,000,000 nodes"
    package static let edgesMessage: String = "the graph has more than the limit of 2,000,000 edges"
    package static let labelSizeMessage: String = "the label is longer than the limit of 64 KiB"
    package static let tableNestingMessage: String = "the nesting of tables is deeper than the limit of 32"
    package static let tableSlotsMessage: String = "the table has more than the limit of 1,000,000 places"
    package static let coordinateMessage: String = "a coordinate or size must be finite and within the limit of ±1e9"
    package static func expansionMessage(_ what: String) -> String {
        "the \(what) expand past the limit of 1 MiB more than ten times the file"
    }

    package static func nestingMessage(_ what: String) -> String {
        "the nesting of \(what) is deeper than the limit of \(nesting)"
    }
}
