// A tab bar takes 49 points from the safe area, and the tab's content is offered the rest.
// layoutfig: --size 340x260 --annotate frames,sizes --focus content
import SwiftUI

#Preview {
    TabView {
        Tab("Today", systemImage: "sun.max") {
            Rectangle().fill(.teal.gradient.opacity(0.3)).accessibilityIdentifier("content")
        }
        Tab("Alerts", systemImage: "bell") { Text("Alerts") }.badge(2)
        Tab("Settings", systemImage: "gear") { Text("Settings") }
    }
}
