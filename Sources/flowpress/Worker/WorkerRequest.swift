import FlowModel

#if canImport(FoundationEssentials)
    import FoundationEssentials
#else
    import Foundation
#endif

/// One line of a worker's input: a command's arguments, and what it reads from standard input.
struct WorkerRequest {
    let arguments: [String]
    let input: Data

    /// - Throws: `FlowError` that names what is wrong with the line.
    init(_ json: JSONValue) throws {
        guard let list = json["args"]?.array, case let words = list.compactMap(\.string), words.count == list.count
        else { throw FlowError(.usage, "a request needs \"args\", a list of strings") }
        arguments = words
        switch (json["input"] ?? .null, json["inputBase64"] ?? .null) {
        case (.null, .null):
            input = Data()
        case (.string(let text), .null):
            input = Data(text.utf8)
        case (.null, .string(let text)):
            guard let bytes = Data(base64Encoded: text) else {
                throw FlowError(.usage, "\"inputBase64\" is not Base64")
            }
            input = bytes
        default:
            throw FlowError(.usage, "a request takes one string as its input, under \"input\" or \"inputBase64\"")
        }
    }
}
