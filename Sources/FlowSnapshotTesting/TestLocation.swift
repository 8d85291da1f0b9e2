import FlowModel
import FlowRender
import FlowSnapshot

#if canImport(FoundationEssentials)
    import FoundationEssentials
#else
    import Foundation
#endif
#if canImport(Testing)
    import Testing
#endif
#if canImport(XCTest)
    import XCTest
#endif

/// The line of a test that made an assertion.
package struct TestLocation {
    let fileID: StaticString
    let filePath: StaticString
    let line: UInt
    let column: UInt

    package init(fileID: StaticString, filePath: StaticString, line: UInt, column: UInt) {
        self.fileID = fileID
        self.filePath = filePath
        self.line = line
        self.column = column
    }

    /// Fails at this line unless the scene can be made and matches its snapshot.
    package func assertSnapshot(
        named name: String, as strategy: SnapshotStrategy, record: RecordMode?, in folder: URL?,
        of scene: () throws -> Scene
    ) {
        do {
            let store = try SnapshotStore(folder: folder ?? snapshotFolder, record: record)
            if let message = try store.verify(scene(), named: name, as: strategy).failureMessage { fail(message) }
        } catch {
            fail(
                "Snapshot \(name.quoted) could not be taken: \((error as? FlowError)?.diagnostic.message ?? "\(error)")"
            )
        }
    }

    var snapshotFolder: URL {
        let file = URL(fileURLWithPath: "\(filePath)")
        return file.deletingLastPathComponent().appendingPathComponent("__Snapshots__")
            .appendingPathComponent(file.deletingPathExtension().lastPathComponent)
    }

    /// Reports a failure to the framework that is running.
    ///
    /// In a detached task neither can be told to be running. Both hear of it then, so that no failure is lost.
    func fail(_ message: String) {
        #if canImport(Testing)
            let place = Testing.SourceLocation(
                fileID: "\(fileID)", filePath: "\(filePath)", line: Int(line), column: Int(column))
            Issue.record(Comment(rawValue: message), sourceLocation: place)
            if Test.current != nil { return }
        #endif
        #if canImport(XCTest)
            XCTFail(message, file: filePath, line: line)
        #endif
    }
}
