import FlowModel
import FlowReading

/// A graph as the readers of editors' and tools' files build it.
package struct Reading: Sendable {
    /// Where in its file a layout is written.
    enum Storage: Sendable {
        case flow(JSONGraph)
        case foreign(ForeignStorage)
        /// In the numbers of a file that is not JSON.
        case translated(JSONGraph, TranslatedFile)
    }

    package var format: GraphFormat
    var document: FlowDocument = FlowDocument(nodes: [], edges: [])
    /// Where in the source each node of the document starts.
    var nodeOffsets: [Int] = []
    /// Where in the source each edge of the document starts.
    var edgeOffsets: [Int] = []
    var warnings: WarningList = WarningList()
    var storage: Storage?
    /// The text that the offsets count in, if that is not the file's own.
    var translation: SourceText?
    /// Whether the file says that it is not UTF-8.
    package var declaresEncoding: Bool = false
}

extension PictureInfo {
    /// Says that edges go round the nodes, even where those stay as the file has them.
    mutating func askForRoutes() {
        preferences = preferences ?? PicturePreferences()
        preferences?.routesAroundNodes = true
    }
}
