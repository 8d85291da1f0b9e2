import FlowMarks
import FlowModel

extension SceneElements {
    /// One warning for each missing character, and one for Thai without its dictionary, at the first label that has it.
    var textWarnings: [Diagnostic] {
        var seen: Set<Unicode.Scalar> = []
        var warnings: [Diagnostic] = []
        var hasMetThai = false
        func check(_ label: SceneLabel?, of subject: Diagnostic.Subject?) {
            if !hasMetThai, label?.hasThaiOnSeveralLines == true {
                hasMetThai = true
                let message = "\(subject?.name ?? "the heading"): without libthai, Thai may wrap inside its words"
                if !ThaiWords.areKnown { warnings.append(Diagnostic(.warning, message, subject: subject)) }
            }
            for scalar in label?.missingCharacters ?? [] where seen.insert(scalar).inserted {
                let digits = String(scalar.value, radix: 16, uppercase: true)
                let code = "U+" + String(repeating: "0", count: max(0, 4 - digits.count)) + digits
                let message =
                    "\(subject?.name ?? "the heading"): no installed font has \(String(scalar).quoted) (\(code)), so a box is drawn"
                warnings.append(Diagnostic(.warning, message, subject: subject))
            }
        }
        for node in nodes {
            check(node.label, of: .node(node.id))
            check(node.outsideLabel, of: .node(node.id))
        }
        for edge in edges {
            guard edge.text != nil else { continue }
            for label in edge.labels { check(label, of: .edge(edge.id)) }
        }
        for mark in marks { check(mark.label, of: .node(mark.identity.id)) }
        check(heading, of: nil)
        return warnings
    }
}
