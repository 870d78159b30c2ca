// A large title and a search field take 148 points from the safe area, and the list scrolls under them.
// layoutfig: --size 340x440 --safe-area 12,0,0,0
import SwiftUI

#Preview {
    NavigationStack {
        List {
            Section {
                NavigationLink(value: "all") { Label("All plants", systemImage: "square.grid.2x2") }.badge(24)
                NavigationLink(value: "thirsty") { Label("Thirsty", systemImage: "drop") }.badge(3)
            }
            Section("Rooms") {
                NavigationLink("Kitchen", value: "kitchen")
                NavigationLink("Balcony", value: "balcony")
            }
        }
        .navigationTitle("Plants")
        .searchable(text: .constant(""))
        .toolbar {
            ToolbarItem(placement: .topBarLeading) { EditButton() }
            ToolbarItem { Button("Add", systemImage: "plus") {} }
        }
    }
}
