region = "north"

terraform {
  required_version = ">= 1.0"
}

# A bucket.
resource "storage_bucket" "logs" {
  name = "logs"
  lifecycle {
    prevent_destroy = true
  }
}

variable size {
  default = 1
}

locals {
  tags = { team = "shop" }
}
