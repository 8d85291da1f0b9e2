import FileAccess
import FlowModel
import FlowPipeline

#if canImport(FoundationEssentials)
    import FoundationEssentials
#else
    import Foundation
#endif

/// Runs commands for another program, which so pays for the start of only one process.
enum Worker {
    /// Answers each line of standard input with one line, until the input ends.
    static func serve() throws {
        var lines = InputLines()
        while let line = try lines.next() {
            guard line.contains(where: { $0 > UInt8(ascii: " ") }) else { continue }
            try Files.writeToStandardOutput(answer(to: line))
        }
    }

    /// Throws for work that never ends, since a worker would then answer nothing more.
    static func refuse(_ work: String) throws {
        if StandardStream.areCaptured { throw FlowError(.usage, "a worker cannot run \(work)") }
    }

    private static func answer(to line: [UInt8]) -> Data {
        let json = Result { try JSONValue(parsing: String(decoding: line, as: UTF8.self)) }
        let request = json.flatMap { json in Result { try WorkerRequest(json) } }
        let (code, streams) = StandardStream.capturing(input: (try? request.get().input) ?? Data()) {
            do {
                return CommandLineTool.run(try request.get().arguments)
            } catch {
                let reason = FlowError(wrapping: error).diagnostic.message
                return Console(isQuiet: false).report(FlowError(.usage, "bad request: " + reason), file: nil)
            }
        }
        let id = (try? json.get())?["id"] ?? .null
        let messages = JSONValue.string(String(decoding: streams.messages, as: UTF8.self))
        // Base64 needs no escapes, so the output, which may be large, does not pass through the JSON writer.
        return Data(#"{"id": \#(id.serialized()), "exit": \#(code.rawValue), "output": ""#.utf8)
            + streams.output.base64EncodedData() + Data((#"", "messages": \#(messages.serialized())}"# + "\n").utf8)
    }
}
