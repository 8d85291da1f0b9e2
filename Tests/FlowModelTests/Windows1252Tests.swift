import FlowModel
import Foundation
import Testing

@Suite struct Windows1252Tests {
    @Test func everyByteIsReadAsFoundationReadsIt() throws {
        for byte in UInt8(0x80)...0xFF {
            let expected = String(data: Data([byte]), encoding: .windowsCP1252) ?? String(Unicode.Scalar(byte))
            #expect(try SourceText(decoding: [0x61, byte]).mended().bytes == Array(("a" + expected).utf8))
        }
    }
}
