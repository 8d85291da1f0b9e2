/// An input that was named, or found in a folder by its extension.
package struct GraphFile: Sendable {
    package let path: String
    /// Its path below the folder, or its file name.
    package let name: String

    package static func all(in inputs: [String], excluding excluded: String? = nil) throws -> [GraphFile] {
        try inputs.flatMap { input in
            guard FileStatus(input)?.isFolder == true else { return [GraphFile(path: input, name: input.fileName)] }
            return try Files.contents(ofFolder: input, excluding: excluded).filter(\.isGraphPath).map {
                GraphFile(path: input.appendingPath($0), name: $0)
            }
        }
    }
}
