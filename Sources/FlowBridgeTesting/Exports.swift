// Only names that neither SwiftFlow nor SwiftUI has are handed on.
@_exported import FlowBridge

@_exported import enum FlowSnapshot.RecordMode
@_exported import struct FlowSnapshot.SnapshotStrategy
