import FlowModel
import Foundation
import Testing

@Suite struct WorkerTests {
    private static let good = #"{"id": "last", "args": ["render", "-", "-o", "-"], "input": "digraph { a -> b }"}"#

    private let workspace: Workspace

    init() throws { workspace = try Workspace() }

    private func answers(to lines: [String]) throws -> [JSONValue] {
        try workspace.write(lines.joined(separator: "\n"), to: "requests")
        let run = try workspace.run("flowpress worker <requests")
        #expect(run.status == 0 && run.messages.isEmpty)
        return try run.output.split(separator: "\n").map { try JSONValue(parsing: String($0)) }
    }

    private func output(of answer: JSONValue) throws -> Data {
        try #require(answer["output"]?.string.flatMap { Data(base64Encoded: $0) })
    }

    @Test(arguments: ["render graph.dot -f png -o -", "layout flow.json", "check graphs", "dot -Tplain graph.dot"])
    func aCommandGivesWhatItGivesAlone(command: String) throws {
        let alone = try workspace.run("flowpress \(command) >alone")
        let arguments = JSONValue.array(command.split(separator: " ").map { .string(String($0)) })
        let answer = try answers(to: [#"{"id": 7, "args": \#(arguments.serialized())}"#])[0]
        #expect(answer["id"] == 7 && answer["exit"] == JSONValue(Double(alone.status)))
        #expect(try output(of: answer) == workspace.data("alone") && answer["messages"]?.string == alone.messages)
    }

    @Test(arguments: [
        ("not JSON", 2), ("[1]", 2), (#"{"args": "render"}"#, 2), (#"{"args": [1]}"#, 2), (#"{"args": []}"#, 2),
        (#"{"args": ["render", "-"], "input": 3}"#, 2), (#"{"args": ["render", "-"], "inputBase64": "*"}"#, 2),
        (#"{"args": ["worker"]}"#, 2), (#"{"args": ["render", "graph.dot", "--watch"]}"#, 2),
        (#"{"args": ["render", "-"], "input": "digraph {"}"#, 3),
        (#"{"args": ["render", "/dev/stdin", "-o", "-"]}"#, 3),
    ])
    func aBadLineIsAnsweredAndTheNextIsServed(line: String, code: Int) throws {
        let answers = try answers(to: [line, " \r", Self.good])
        try #require(answers.count == 2)
        #expect(answers[0]["exit"] == JSONValue(Double(code)) && answers[0]["messages"] != "")
        #expect(try answers[1]["id"] == "last" && output(of: answers[1]).starts(with: "<?xml".utf8))
    }

    @Test func bytesGoInAsBase64AndAnotherNameOfTheOutputIsCaptured() throws {
        let graph = try #require("digraph { café }".data(using: .utf16)).base64EncodedString()
        let line = #"{"args": ["render", "-", "-f", "geometry", "-o", "/dev/stdout"], "inputBase64": "\#(graph)"}"#
        #expect(try String(decoding: output(of: answers(to: [line])[0]), as: UTF8.self).contains("café"))
    }
}
