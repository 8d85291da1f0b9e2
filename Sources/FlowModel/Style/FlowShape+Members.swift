extension FlowShape {
    /// A box with square corners.
    public static var rectangle: FlowShape { FlowShape(Kind.rectangle) }
    /// A box with round corners.
    public static var rounded: FlowShape { FlowShape(Kind.rounded) }
    /// A box whose ends are half circles.
    public static var stadium: FlowShape { FlowShape(Kind.stadium) }
    /// An ellipse.
    public static var ellipse: FlowShape { FlowShape(Kind.ellipse) }
    /// A circle.
    public static var circle: FlowShape { FlowShape(Kind.circle) }
    /// A diamond, for a decision.
    public static var diamond: FlowShape { FlowShape(Kind.diamond) }
    /// A hexagon with points at the left and right.
    public static var hexagon: FlowShape { FlowShape(Kind.hexagon) }
    /// A box that leans to the right.
    public static var parallelogram: FlowShape { FlowShape(Kind.parallelogram) }
    /// An upright cylinder, for a database.
    public static var cylinder: FlowShape { FlowShape(Kind.cylinder) }
    /// A box that leans to the left.
    public static var leftParallelogram: FlowShape { FlowShape(Kind.leftParallelogram) }
    /// A trapezoid with its wide side down.
    public static var trapezoid: FlowShape { FlowShape(Kind.trapezoid) }
    /// A trapezoid with its wide side up.
    public static var invertedTrapezoid: FlowShape { FlowShape(Kind.invertedTrapezoid) }
    /// A triangle that points up.
    public static var triangle: FlowShape { FlowShape(Kind.triangle) }
    /// A triangle that points down.
    public static var invertedTriangle: FlowShape { FlowShape(Kind.invertedTriangle) }
    /// A box with a roof.
    public static var house: FlowShape { FlowShape(Kind.house) }
    /// A box with a point below.
    public static var invertedHouse: FlowShape { FlowShape(Kind.invertedHouse) }
    /// A box with its corners cut off.
    public static var octagon: FlowShape { FlowShape(Kind.octagon) }
    /// A star with five points.
    public static var star: FlowShape { FlowShape(Kind.star) }
    /// An ellipse that is narrower at the top.
    public static var egg: FlowShape { FlowShape(Kind.egg) }
    /// A box with equal sides.
    public static var square: FlowShape { FlowShape(Kind.square) }
    /// A diamond with a line across each corner.
    public static var markedDiamond: FlowShape { FlowShape(Kind.markedDiamond) }
    /// A square with a line across each corner.
    public static var markedSquare: FlowShape { FlowShape(Kind.markedSquare) }
    /// A circle with a line across its top and its bottom.
    public static var markedCircle: FlowShape { FlowShape(Kind.markedCircle) }
    /// A box with a bar at each end.
    public static var subroutine: FlowShape { FlowShape(Kind.subroutine) }
    /// A box with a bar at the left.
    public static var linedRectangle: FlowShape { FlowShape(Kind.linedRectangle) }
    /// A box with a bar at the top.
    public static var dividedRectangle: FlowShape { FlowShape(Kind.dividedRectangle) }
    /// A box with a bar at the left and at the top.
    public static var windowPane: FlowShape { FlowShape(Kind.windowPane) }
    /// A box with a line across its lower right corner.
    public static var taggedRectangle: FlowShape { FlowShape(Kind.taggedRectangle) }
    /// Three boxes, one behind another.
    public static var stackedRectangle: FlowShape { FlowShape(Kind.stackedRectangle) }
    /// A punched card: a box without its upper left corner.
    public static var notchedRectangle: FlowShape { FlowShape(Kind.notchedRectangle) }
    /// A box whose top rises to the right, for manual input.
    public static var slopedRectangle: FlowShape { FlowShape(Kind.slopedRectangle) }
    /// A box without its two upper corners.
    public static var loopLimit: FlowShape { FlowShape(Kind.loopLimit) }
    /// A box with a notch in its left side.
    public static var ribbon: FlowShape { FlowShape(Kind.ribbon) }
    /// A sheet with a folded corner.
    public static var note: FlowShape { FlowShape(Kind.note) }
    /// A box with a tab at the upper left.
    public static var tab: FlowShape { FlowShape(Kind.tab) }
    /// A folder.
    public static var folder: FlowShape { FlowShape(Kind.folder) }
    /// A box with depth.
    public static var cube: FlowShape { FlowShape(Kind.cube) }
    /// A box with two lugs on its left side.
    public static var component: FlowShape { FlowShape(Kind.component) }
    /// A broad arrow that points left.
    public static var leftArrow: FlowShape { FlowShape(Kind.leftArrow) }
    /// A broad arrow that points right.
    public static var rightArrow: FlowShape { FlowShape(Kind.rightArrow) }
    /// A box with a point at the right.
    public static var signpost: FlowShape { FlowShape(Kind.signpost) }
    /// A sheet with a wavy foot.
    public static var document: FlowShape { FlowShape(Kind.document) }
    /// A document with a bar at the left.
    public static var linedDocument: FlowShape { FlowShape(Kind.linedDocument) }
    /// A document with a line across its lower right corner.
    public static var taggedDocument: FlowShape { FlowShape(Kind.taggedDocument) }
    /// Three documents, one behind another.
    public static var stackedDocument: FlowShape { FlowShape(Kind.stackedDocument) }
    /// A box with a wavy top and bottom.
    public static var paperTape: FlowShape { FlowShape(Kind.paperTape) }
    /// A box whose right end is a half circle.
    public static var delay: FlowShape { FlowShape(Kind.delay) }
    /// A box with a point at the left and a round right end.
    public static var display: FlowShape { FlowShape(Kind.display) }
    /// A box whose two ends curve to the left.
    public static var storedData: FlowShape { FlowShape(Kind.storedData) }
    /// A cylinder on its side.
    public static var horizontalCylinder: FlowShape { FlowShape(Kind.horizontalCylinder) }
    /// An upright cylinder with a second rim.
    public static var linedCylinder: FlowShape { FlowShape(Kind.linedCylinder) }
    /// A cloud.
    public static var cloud: FlowShape { FlowShape(Kind.cloud) }
    /// A burst with many points.
    public static var bang: FlowShape { FlowShape(Kind.bang) }
    /// Only a line under the content.
    public static var underline: FlowShape { FlowShape(Kind.underline) }
    /// Only a line above and below the content.
    public static var dataStore: FlowShape { FlowShape(Kind.dataStore) }
    /// Only a curly brace at the left.
    public static var leftBrace: FlowShape { FlowShape(Kind.leftBrace) }
    /// Only a curly brace at the right.
    public static var rightBrace: FlowShape { FlowShape(Kind.rightBrace) }
    /// Only a curly brace on each side.
    public static var braces: FlowShape { FlowShape(Kind.braces) }
    /// A small solid dot.
    public static var point: FlowShape { FlowShape(Kind.point) }
    /// A solid circle, for a start or a junction.
    public static var solidCircle: FlowShape { FlowShape(Kind.solidCircle) }
    /// A solid circle in a ring, for a stop.
    public static var framedCircle: FlowShape { FlowShape(Kind.framedCircle) }
    /// A circle with a cross, for a summary.
    public static var crossedCircle: FlowShape { FlowShape(Kind.crossedCircle) }
    /// A stick figure above its label.
    public static var actor: FlowShape { FlowShape(Kind.actor) }
    /// UML's ring on a bar, above its label.
    public static var boundary: FlowShape { FlowShape(Kind.boundary) }
    /// UML's ring with an arrowhead, above its label.
    public static var control: FlowShape { FlowShape(Kind.control) }
    /// UML's underlined ring, above its label.
    public static var entity: FlowShape { FlowShape(Kind.entity) }
    /// A solid bar, for a fork or a join.
    public static var bar: FlowShape { FlowShape(Kind.bar) }
    /// Two triangles that meet at their tips.
    public static var hourglass: FlowShape { FlowShape(Kind.hourglass) }
    /// A box with a head on it.
    public static var person: FlowShape { FlowShape(Kind.person) }
    /// A pail, for a store of objects.
    public static var bucket: FlowShape { FlowShape(Kind.bucket) }
    /// A window with a prompt.
    public static var console: FlowShape { FlowShape(Kind.console) }
    /// A window with a title bar.
    public static var browser: FlowShape { FlowShape(Kind.browser) }
    /// A broad arrow that points up.
    public static var upArrow: FlowShape { FlowShape(Kind.upArrow) }
    /// A broad arrow that points down.
    public static var downArrow: FlowShape { FlowShape(Kind.downArrow) }
    /// A broad arrow that points left and right.
    public static var leftRightArrow: FlowShape { FlowShape(Kind.leftRightArrow) }
    /// A broad arrow that points up and down.
    public static var upDownArrow: FlowShape { FlowShape(Kind.upDownArrow) }
    /// A bolt of lightning.
    public static var bolt: FlowShape { FlowShape(Kind.bolt) }
}
