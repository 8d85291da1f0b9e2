import FileAccess
import FlowImport
import FlowInterchange
import FlowModel

/// An input that was named, or found in a folder by its extension.
package struct GraphFile: Sendable {
    package let path: String
    /// Its path below the folder, or its file name.
    package let name: String
}

/// The graphs among some files and folders.
package struct GraphFiles: Sendable {
    /// Pictures lie beside their graphs, and nobody takes them for inputs.
    private static let pictureExtensions: Set<String> = ["png", "svg", "pdf"]
    private static let mostListedExtensions: Int = 6

    package private(set) var files: [GraphFile] = []
    /// One for each subfolder that could not be listed.
    package private(set) var unlisted: [FileReport] = []
    /// How many files of each extension the folders hold that were not taken.
    private var passedOver: [String: Int] = [:]

    /// - Parameter extensions: Those to take from folders beside the usual ones.
    package init(in inputs: [String], extensions: [String] = [], excluding excluded: String? = nil) throws {
        for input in inputs {
            guard FileStatus(input)?.isFolder == true else {
                files.append(GraphFile(path: input, name: input.fileName))
                continue
            }
            let listing = try FolderListing(of: input, excluding: excluded)
            unlisted += listing.failures.map(FileReport.init)
            for name in listing.files where !name.isGeometryPath {
                if name.isGraphPath || extensions.contains(name.lowercasedExtension) {
                    files.append(GraphFile(path: input.appendingPath(name), name: name))
                } else if !Self.pictureExtensions.contains(name.lowercasedExtension) {
                    passedOver[name.lowercasedExtension, default: 0] += 1
                }
            }
        }
    }

    /// As in `passed over 3 files (2 .yml, 1 .txt)`; nil if none was.
    package var passedOverSummary: String? {
        guard !passedOver.isEmpty else { return nil }
        let kinds = passedOver.sorted { ($1.value, $0.key) < ($0.value, $1.key) }.map {
            "\($0.value) " + ($0.key.isEmpty ? "without an extension" : "." + $0.key)
        }
        let list = kinds.prefix(Self.mostListedExtensions) + (kinds.count > Self.mostListedExtensions ? ["…"] : [])
        return "passed over \(counted(passedOver.values.reduce(0, +), "file")) (\(list.joined(separator: ", ")))"
    }
}

extension String {
    /// Whether the name is one that only graphs, or mostly graphs, have.
    package var isGraphPath: Bool {
        let ending = lowercasedExtension
        return GraphFormat.all.contains { $0.isTakenFromFolders && $0.extensions.contains(ending) } && !isGeometryPath
    }

    fileprivate var isGeometryPath: Bool { hasSuffix(".geometry.json") }
}
