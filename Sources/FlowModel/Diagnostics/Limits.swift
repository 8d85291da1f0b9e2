/// The largest input that FlowPress takes. Past a limit it refuses quickly, and names the limit.
public enum Limits {
    /// Bytes in an input file.
    public static let fileSize: Int = 256 << 20
    /// Depth of JSON, subgraphs or groups.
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

    package static func allows(_ value: Double) -> Bool { abs(value) <= coordinate }

    package static let fileSizeMessage: String = "the input is larger than the limit of 256 MiB"
    package static let nodesMessage: String = "the graph has more than the limit of 1,000,000 nodes"
    package static let edgesMessage: String = "the graph has more than the limit of 2,000,000 edges"
    package static let labelSizeMessage: String = "the label is longer than the limit of 64 KiB"
    package static let coordinateMessage: String = "a coordinate or size must be finite and within the limit of ±1e9"
    package static func nestingMessage(_ what: String) -> String {
        "the nesting of \(what) is deeper than the limit of \(nesting)"
    }
}
