import FlowModel
import FlowRender

extension SceneLabel {
    /// What is wrong with the text itself, each as the end of a sentence about its owner.
    var faults: [(kind: CheckReport.Fault.Kind, predicate: String)] {
        var faults: [(kind: CheckReport.Fault.Kind, predicate: String)] = []
        if isShortened || overflows {
            faults.append((.shortenedLabel, "has no room for all of its label \(text.quoted)"))
        }
        if contrast < FlowColor.readableContrast {
            let ratio = ((contrast * 10).rounded(.down) / 10).text
            let colors = "\(faintestText.color.hexText) on \(faintestText.backdrop.hexText)"
            faults.append((.poorContrast, "has text with a contrast of \(ratio):1 (\(colors)), below 4.5:1"))
        }
        if let missing = missingCharacters.first {
            faults.append((.missingGlyph, "has \(String(missing).quoted) in its label, which no installed font has"))
        }
        return faults
    }
}
