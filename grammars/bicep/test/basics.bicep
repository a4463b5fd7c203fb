targetScope = 'subscription'
import {
  lockType
} from 'br/public:types:1.0'

@description('Where it runs.')
@allowed(['a', 'b'])
param location string = resourceGroup().location
param tags resourceInput<'Microsoft.Resources/resourceGroups@2025-04-01'>.tags?

#disable-next-line no-unused-vars
var name = empty(tags)
  // A conditional may go on in the next line.
  ? 'a-${last(split(location!, '/'))}'
  : '''it's'''

@export()
type size =
  | 'S'
  | { @minValue(1) count: int, *: string[] }

func twice(n int) int => n * 2

resource store 'Microsoft.Storage/storageAccounts@2023-01-01' = if (name != '') {
  type: map([1, ...more], (n, i) => tags[?n].?value ?? -i)
  resource blobs 'blobServices' existing = {
    name: 'default'
  }
}

module sites './site.bicep' = [for (site, index) in range(0, 2): if (index > 0) { name: site }]

output id string = store::blobs.id
