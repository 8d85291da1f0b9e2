import FlowModel

extension FlowShape {
    var definition: ShapeDefinition {
        switch kind {
        case .rectangle: .rectangle
        case .rounded: .rounded
        case .square: .square
        case .stadium: .stadium
        case .ellipse: .ellipse
        case .circle: .circle
        case .egg: .egg
        case .cloud: .cloud
        case .cylinder: .cylinder(rims: 1)
        case .linedCylinder: .cylinder(rims: 2)
        case .horizontalCylinder: .horizontalCylinder
        case .markedCircle: .markedCircle
        case .delay: .delay
        case .display: .display
        case .storedData: .storedData
        case .diamond: .diamond
        case .markedDiamond: .markedDiamond
        case .hexagon: .hexagon
        case .octagon: .octagon
        case .parallelogram: .parallelogram
        case .leftParallelogram: .parallelogram.mirrored
        case .trapezoid: .trapezoid
        case .invertedTrapezoid: .trapezoid.flipped
        case .triangle: .triangle
        case .invertedTriangle: .triangle.flipped
        case .house: .house
        case .invertedHouse: .house.flipped
        case .polygon: .polygon(polygon)
        case .star: .star
        case .bang: .bang
        case .rightArrow: .rightArrow
        case .leftArrow: .rightArrow.mirrored
        case .signpost: .signpost
        case .ribbon: .ribbon
        case .markedSquare: .markedSquare
        case .subroutine: .box(barredOn: [.left, .right])
        case .linedRectangle: .box(barredOn: [.left])
        case .dividedRectangle: .box(barredOn: [.top])
        case .windowPane: .box(barredOn: [.left, .top])
        case .taggedRectangle: .taggedRectangle
        case .stackedRectangle: .stackedRectangle
        case .notchedRectangle: .notchedRectangle
        case .slopedRectangle: .slopedRectangle
        case .loopLimit: .loopLimit
        case .note: .note
        case .tab: .tab
        case .folder: .folder
        case .cube: .cube
        case .component: .component
        case .document: .document
        case .linedDocument: .linedDocument
        case .taggedDocument: .taggedDocument
        case .stackedDocument: .stackedDocument
        case .paperTape: .paperTape
        case .underline: .underline
        case .dataStore: .dataStore
        case .leftBrace: .leftBrace
        case .rightBrace: .leftBrace.mirrored
        case .braces: .braces
        case .point: .solidCircle(diameter: 8)
        case .solidCircle: .solidCircle(diameter: 14)
        case .framedCircle: .framedCircle
        case .crossedCircle: .crossedCircle
        case .bar: .bar
        case .hourglass: .hourglass
        case .bolt: .bolt
        case .actor: .actor
        case .boundary: .boundary
        case .control: .control
        case .entity: .entity
        case .person: .person
        case .bucket: .bucket
        case .console: .console
        case .browser: .browser
        case .upArrow: .upArrow
        case .downArrow: .upArrow.flipped
        case .leftRightArrow: .leftRightArrow
        case .upDownArrow: .upDownArrow
        }
    }
}

extension ShapeDefinition {
    /// The same shape, left for right.
    fileprivate var mirrored: ShapeDefinition {
        var room = room
        if case .box(let top, let left, let bottom, let right) = room {
            room = .box(top: top, left: right, bottom: bottom, right: left)
        }
        return ShapeDefinition(room: room, reach: reach, look: look) { pen in
            draw(&pen)
            pen.mirror()
        }
    }

    /// The same shape, upside down.
    fileprivate var flipped: ShapeDefinition {
        var room = room
        if case .box(let top, let left, let bottom, let right) = room {
            room = .box(top: bottom, left: left, bottom: top, right: right)
        }
        return ShapeDefinition(room: room, reach: reach, look: look) { pen in
            draw(&pen)
            pen.flip()
        }
    }
}
