import FlowModel

extension FlowShape {
    /// Every name that Mermaid has for each shape.
    private static let mermaidNames: [(shape: FlowShape, names: String)] = [
        (.rectangle, "rect rectangle proc process text"), (.rounded, "rounded event"),
        (.stadium, "stadium pill terminal"),
        (.ellipse, "ellipse"), (.circle, "circle circ"),
        (.circle.withOutlines(2), "dbl-circ double-circle doublecircle"),
        (.diamond, "diam diamond decision question"), (.hexagon, "hex hexagon prepare"),
        (.cylinder, "cyl cylinder db database"), (.horizontalCylinder, "h-cyl das horizontal-cylinder"),
        (.linedCylinder, "lin-cyl disk lined-cylinder"), (.dataStore, "datastore data-store"),
        (.parallelogram, "lean-r lean-right in-out"), (.leftParallelogram, "lean-l lean-left out-in"),
        (.trapezoid, "trap-b trapezoid trapezoid-bottom priority"),
        (.invertedTrapezoid, "trap-t inv-trapezoid trapezoid-top manual"),
        (.subroutine, "fr-rect framed-rectangle subproc subprocess subroutine"), (.ribbon, "odd"),
        (.notchedRectangle, "notch-rect notched-rectangle card"),
        (.linedRectangle, "lin-rect lined-rectangle lin-proc lined-process shaded-process"),
        (.dividedRectangle, "div-rect divided-rectangle div-proc divided-process"),
        (.stackedRectangle, "st-rect stacked-rectangle procs processes"),
        (.taggedRectangle, "tag-rect tagged-rectangle tag-proc tagged-process"),
        (.slopedRectangle, "sl-rect sloped-rectangle manual-input"),
        (.storedData, "bow-rect bow-tie-rectangle stored-data"),
        (.windowPane, "win-pane window-pane internal-storage"), (.loopLimit, "notch-pent notched-pentagon loop-limit"),
        (.document, "doc document"), (.linedDocument, "lin-doc lined-document"),
        (.taggedDocument, "tag-doc tagged-document"),
        (.stackedDocument, "docs documents st-doc stacked-document"), (.paperTape, "flag paper-tape"),
        (.delay, "delay half-rounded-rectangle"), (.display, "curv-trap curved-trapezoid display"),
        (.triangle, "tri triangle extract"), (.invertedTriangle, "flip-tri flipped-triangle manual-file"),
        (.leftBrace, "brace brace-l comment"), (.rightBrace, "brace-r"), (.braces, "braces"), (.cloud, "cloud"),
        (.person, "person"), (.folder, "folder directory"), (.bucket, "bucket"), (.console, "console"),
        (.browser, "browser"),
        (.bang, "bang"), (.note, "note"), (.solidCircle, "sm-circ small-circle start f-circ filled-circle junction"),
        (.framedCircle, "fr-circ framed-circle stop"), (.crossedCircle, "cross-circ crossed-circle summary"),
        (.bar, "fork join"), (.hourglass, "hourglass collate"), (.bolt, "bolt com-link lightning-bolt"),
    ]

    private static let byMermaidName: [String: FlowShape] = Dictionary(
        uniqueKeysWithValues: mermaidNames.flatMap { shape, names in
            names.split(separator: " ").map { (String($0), shape) }
        })

    init?(mermaidName: String) {
        guard let shape = Self.byMermaidName[mermaidName] else { return nil }
        self = shape
    }
}
