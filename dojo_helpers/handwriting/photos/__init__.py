"""From a picture file to the images of its digits."""
