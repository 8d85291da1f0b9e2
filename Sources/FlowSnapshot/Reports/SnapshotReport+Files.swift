import FileAccess
import FlowRender

#if canImport(FoundationEssentials)
    import FoundationEssentials
#else
    import Foundation
#endif

extension SnapshotReport {
    static let junitSuite: String = #"<testsuite name="flowpress snapshot""#
    static let htmlHeading: String = "<h1>Snapshots</h1>\n<p class=\"summary\">"

    /// Writes a report over an earlier one, or into the empty file that a script made for it.
    package static func write(_ report: String, to path: String) throws {
        let claim = Claim.own(wayOut: "name another file for the report") { (present: Data) -> Bool in
            present.isEmpty || [junitSuite, htmlHeading].contains(where: present.contains(text:))
        }
        try Files.write(Data(report.utf8), to: path, claim: claim)
    }
}
