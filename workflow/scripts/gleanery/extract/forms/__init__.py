"""Read values by their labels: forms, invoices and their lines."""
