import FileAccess
import FlowModel

/// A `.flowpress.json`, whose keys are options' names and whose values are their defaults.
package enum ProjectFile {
    package static let name: String = ".flowpress.json"

    /// The nearest project file in or above an input's folder, or else in or above the current folder.
    package static func find(near input: String?) -> String? {
        let own = input.map { FileStatus($0)?.isFolder == true ? $0 : $0.parentPath }
        for start in [own, ""].compactMap({ $0 }) {
            var folder = Files.resolved(start.isEmpty ? "." : start)
            while !folder.isEmpty {
                if FileStatus(folder.appendingPath(name)) != nil { return folder.appendingPath(name) }
                folder = folder.parentPath
            }
        }
        return nil
    }

    /// The values of those options that a command accepts. One that only another command knows is passed over.
    package static func values(at path: String, accepted: [Option], known: [Option]) throws -> [OptionValue] {
        let bytes = Array(try Files.read(path))
        do {
            let root = try JSONTree(parsing: SourceText(decoding: bytes)).root
            guard root.kind == .object else { throw root.mismatch("an object of options") }
            return try root.members.compactMap { key, value in
                do {
                    // Two commands may use one name, and only one of them take it as a default.
                    let name = try known.option(named: key.string ?? "", spelledWith: "").name
                    func isMeant(_ option: Option) -> Bool { option.name == name && option.isSetting }
                    guard known.contains(where: isMeant) else {
                        throw FlowError(.usage, "--\(name) cannot be a default")
                    }
                    guard let option = accepted.first(where: isMeant) else { return nil }
                    let setting = OptionValue(option, text: text(of: value), folder: path.parentPath)
                    // Tried here, while its line is known.
                    var trial = Pipeline()
                    try trial.apply([setting])
                    return setting
                } catch let error as FlowError {
                    throw FlowError(error.kind, error.diagnostic.message, location: key.location)
                }
            }
        } catch var error as FlowError {
            if error.kind == .badInput { error.kind = .usage }
            throw error.nested(inFile: path)
        }
    }

    private static func text(of value: JSONNode) -> String {
        value.kind == .array
            ? value.elements.map { $0.string ?? $0.spelling }.joined(separator: ",") : value.string ?? value.spelling
    }
}
