// A sheet rests at its lowest detent, and dims the screen behind it.
// layoutfig: --size 340x420
import SwiftUI

#Preview {
    NavigationStack {
        List(["Boston fern", "Jade plant", "Monstera"], id: \.self) { Text($0) }.navigationTitle("Plants")
    }
    .sheet(isPresented: .constant(true)) {
        VStack(spacing: 16) {
            Text("Water the fern?").font(.title2.bold())
            Gauge(value: 0.2) { Text("Soil moisture").font(.subheadline) }
            Button("Done", systemImage: "drop.fill") {}.buttonStyle(.borderedProminent)
        }
        .padding(24)
        .presentationDetents([.height(210), .large])
    }
}
