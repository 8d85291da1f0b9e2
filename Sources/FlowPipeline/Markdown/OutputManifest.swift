import FileAccess
import FlowModel

#if canImport(FoundationEssentials)
    import FoundationEssentials
#else
    import Foundation
#endif

/// The list of what runs wrote into an output folder, by which a later run removes its stale files and no others.
struct OutputManifest {
    struct Entry {
        /// The name of the operand that the file came of, since several runs may share a folder.
        let operand: String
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
            entries[ExactPath(path)] = Entry(operand: operand, input: input, fingerprint: fingerprint)
        }
    }

    /// Whether a file is still as a run wrote it.
    func isOurs(_ name: ExactPath) -> Bool {
        entries[name].map { (try? Files.read(folder.appendingPath(name.text)))?.fingerprint == $0.fingerprint } ?? false
    }

    func write() throws {
        let files = entries.sorted { $0.key < $1.key }.map { path, entry in
            (
                key: path.text,
                value: [
                    "operand": .string(entry.operand), "input": .string(entry.input),
                    "fingerprint": .string(entry.fingerprint),
                ] as JSONValue
            )
        }
        let json: JSONValue = ["version": 1, "files": .object(JSONObject(files))]
        try Files.write(Data((json.serialized(indent: " ") + "\n").utf8), to: folder.appendingPath(Self.fileName))
    }
}
