import FileAccess
import FlowModel

#if canImport(FoundationEssentials)
    import FoundationEssentials
#else
    import Foundation
#endif

/// The list of what runs wrote into an output folder, by which a later run knows its files from all others.
struct OutputManifest {
    struct Entry {
        /// The name of the operand that the file came of, since several runs may share a folder.
        let operand: String
        /// The way from the folder to that operand, since two may have one name. Version 1.0 did not store it.
        let source: String?
        /// The path of its page, or of its original, below that operand.
        let input: String
        let fingerprint: String
    }

    static let fileName: String = ".flowpress-outputs.json"

    private let folder: String
    /// By the path below the folder.
    var entries: [ExactPath: Entry] = [:]

    /// A list that is missing or damaged is empty, so that nothing is removed.
    init(in folder: String) {
        self.folder = folder
        let json = (try? Files.read(folder.appendingPath(Self.fileName))).flatMap {
            try? JSONValue(parsing: String(decoding: $0, as: UTF8.self))
        }
        for (path, entry) in json?["files"]?.object ?? JSONObject() {
            guard let operand = entry["operand"]?.string, let input = entry["input"]?.string,
                let fingerprint = entry["fingerprint"]?.string,
                !path.hasPrefix("/"), !path.split(separator: "/").contains("..")
            else { continue }
            entries[ExactPath(path)] = Entry(
                operand: operand, source: entry["source"]?.string, input: input, fingerprint: fingerprint)
        }
    }

    /// The file that an entry was made of. Nil if that is gone, or not known.
    func original(of entry: Entry) -> String? {
        guard let operand = entry.source.map(folder.appendingPath) else { return nil }
        let path = FileStatus(operand)?.isFolder == true ? operand.appendingPath(entry.input) : operand
        return FileStatus(path) == nil ? nil : path
    }

    func write() throws {
        let files = entries.sorted { $0.key < $1.key }.map { (key: $0.key.text, value: $0.value.json) }
        let json: JSONValue = ["version": 1, "files": .object(JSONObject(files))]
        let text = json.serialized(indent: " ") + "\n"
        // Only FlowPress gives a file this name, so even a damaged one is its own.
        try Files.write(Data(text.utf8), to: folder.appendingPath(Self.fileName), claim: .named)
    }
}

extension OutputManifest.Entry {
    fileprivate var json: JSONValue {
        var members = JSONObject()
        members["operand"] = .string(operand)
        members["source"] = source.map(JSONValue.string)
        members["input"] = .string(input)
        members["fingerprint"] = .string(fingerprint)
        return .object(members)
    }
}
